#version 330 core
// Draws one @KIND@ atlas. Upload its pages as they are, not as sRGB and not premultiplied, with GL_LINEAR filters.
// Blend with @BLEND@.
@LIGHT@// For a shadow, first draw all the text with shadowPass on, and each quad moved by shadowOffset times the text's scale.

const float DISTANCE_RANGE = @RANGE@; // in texels, from value 0 to value 1
const float EDGE_VALUE = @EDGE_VALUE@; // the value on a glyph's outline

uniform sampler2D page;
@CHANNEL@uniform vec4 textColor = @COLOR@;
uniform float edgeWidth = @EDGE@; // in texels
uniform vec4 edgeColor = @EDGE_COLOR@;
uniform bool shadowPass = false;
const vec2 shadowOffset = vec2(@SHADOW_X@, @SHADOW_Y@); // in texels, right and down
uniform float shadowBlur = @BLUR@; // in texels
uniform vec4 shadowColor = @SHADOW_COLOR@;

in vec2 uv;
out vec4 fragColor;

// From 0 to 1 as a value goes from -reach to reach.
float ramp(float value, float reach) {
    return clamp(0.5 + 0.5 * value / reach, 0.0, 1.0);
}

void main() {
    vec4 texel = @TEXEL@;
    float inner = @INNER@ - EDGE_VALUE;
    float outer = @OUTER@;

    vec2 size = vec2(textureSize(page, 0));
    float texelsPerPixel = max(length(dFdx(uv) * size), length(dFdy(uv) * size));
    float halfPixel = 0.5 / max(DISTANCE_RANGE / texelsPerPixel, 1.0);

    // The edge and the blur stop short of value 0, or the whole quad would show.
    float grown = max(min(edgeWidth / DISTANCE_RANGE, EDGE_VALUE - halfPixel), 0.0);
    float fill = ramp(inner, halfPixel);
    float shape = edgeWidth > 0.0 ? max(ramp(outer + grown, halfPixel), fill) : fill;

    vec4 color;
    if (shadowPass) {
        if (shadowBlur > 0.0) {
            float fade = max(min(shadowBlur / DISTANCE_RANGE, EDGE_VALUE - grown), halfPixel);
            shape = smoothstep(-fade, fade, outer + grown);
        }
        color = vec4(shadowColor.rgb, shadowColor.a * shape);
    } else {
        float edge = (shape - fill) * edgeColor.a;
        color = vec4(mix(textColor.rgb, edgeColor.rgb, edge / max(fill + edge, 1e-6)), fill + edge);
    }
    color.a *= textColor.a;
    fragColor = @OUTPUT@;
}
