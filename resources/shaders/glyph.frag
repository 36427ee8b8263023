// draw.Shader does the same on the CPU: change both together. The program defines the switches in capitals.
// A distance field's shadow is not here: the CPU draws it into the backdrop.

uniform sampler2D page;
uniform vec4 channel; // 1 for the channel that holds a packed glyph
uniform vec4 edgeColor;
uniform float distanceRange; // in texels
uniform float edgeValue; // the value of a distance field at the edge of a glyph
uniform float edgeWidth; // in texels: the stroke around a distance field's glyph

noperspective in vec2 uv;
flat in vec4 color;

layout(location = 0, index = 0) out vec4 fragment;
#if KIND_LCD
layout(location = 0, index = 1) out vec4 subpixels;
#endif

const float TINY = 1.0 / 4096.0;

float texelsPerPixel() {
    vec2 size = vec2(textureSize(page, 0));
    return max(length(dFdx(uv) * size), length(dFdy(uv) * size));
}

vec4 samplePage() {
#if FILTER_MIPMAP
    // Drivers estimate the level roughly, and AMD's weights between two levels are not linear.
    float level = max(log2(texelsPerPixel()), 0.0);
    vec4 texel = mix(textureLod(page, uv, floor(level)), textureLod(page, uv, floor(level) + 1.0), fract(level));
#elif FILTER_NEAREST
    // GPUs round a coordinate to 6 bits of a texel, to 8, or not at all. A texel's centre is the same on each.
    vec2 size = vec2(textureSize(page, 0));
    vec4 texel = texture(page, (floor(uv * size + 1.0 / 512.0) + 0.5) / size);
#else
    vec4 texel = texture(page, uv);
#endif
#if TEXELS_PACKED
    return vec4(dot(texel, channel));
#else
    return texel;
#endif
}

void emit(vec3 rgb, float colorWeight, float cover) {
#if PREMULTIPLIES
    fragment = vec4(rgb * colorWeight, cover);
#else
    fragment = vec4(rgb, cover);
#endif
}

// "inside" is the share of the shape that is fill and not edge.
void emitEdged(float inside, float weight, float shape, float fillOpacity) {
    float fill = inside * fillOpacity;
    float edge = (1.0 - inside) * edgeColor.a;
    float both = max(fill + edge, TINY);
    emit((color.rgb * fill + decode(edgeColor.rgb) * edge) / both, weight * both, shape * both);
}

void main() {
    vec4 texel = samplePage();

#if KIND_PLAIN || KIND_EDGED
#if TEXELS_PREMULTIPLIED
    // The alpha, or more on a page that is not premultiplied after all.
    float weight = max(max(texel.a, max(texel.r, max(texel.g, texel.b))), TINY);
    vec3 own = texel.rgb / weight;
#elif TEXELS_STRAIGHT
    float weight = texel.a;
    vec3 own = texel.rgb;
#else
    float weight = texel.a;
    vec3 own = vec3(1.0);
#endif
#elif KIND_EDGED_CHANNEL
    vec3 own = vec3(max(2.0 * texel.a - 1.0, 0.0));
    texel.a = min(2.0 * texel.a, 1.0);
    float weight = texel.a;
#endif

#if KIND_PLAIN
    emit(color.rgb * decode(own), weight * color.a, texel.a * color.a);
#elif KIND_EDGED || KIND_EDGED_CHANNEL
    emitEdged(own.r, weight, texel.a, color.a);
#elif KIND_LCD
    subpixels = texel * color.a;
#if PREMULTIPLIES
    fragment = vec4(color.rgb * subpixels.rgb, subpixels.a);
#else
    fragment = vec4(color.rgb, subpixels.a);
#endif
#else
#if KIND_SDF
    float value = texel.a;
#else
    float value = clamp(texel.b, min(texel.r, texel.g), max(texel.r, texel.g));
#endif
    float rangeInPixels = max(distanceRange / texelsPerPixel(), 1.0);
    float fill = clamp(rangeInPixels * (value - edgeValue) + 0.5, 0.0, 1.0);
#if FIELD_EDGE
#if KIND_MTSDF
    value = texel.a;
#endif
    // Value 0 must stay clear, or the whole quad would show.
    float grown = max(min(edgeWidth / distanceRange, edgeValue - 0.5 / rangeInPixels), 0.0);
    float shape = clamp(rangeInPixels * (value - edgeValue + grown) + 0.5, fill, 1.0);
    emitEdged(fill / max(shape, TINY), shape * color.a, shape * color.a, 1.0);
#else
    emit(color.rgb, fill * color.a, fill * color.a);
#endif
#endif

#if SQUARES_ALPHA
    fragment.a *= fragment.a;
#if KIND_LCD
    subpixels *= subpixels;
#endif
#endif
}
