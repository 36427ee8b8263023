// The program defines ENCODING as the bytes of one quad: 8, 32 or 128.

uniform vec4 viewport; // x, y, width and height, in the picture's pixels
uniform vec2 uvOffset;

noperspective out vec2 uv;
flat out vec4 color;

#if ENCODING == 128
layout(location = 0) in vec2 vertexPosition;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColor;
#elif ENCODING == 32
uniform samplerBuffer records;
uniform uint callColor;
#else
uniform usamplerBuffer records;
uniform samplerBuffer glyphs;
uniform usamplerBuffer colors;
uniform uint callColor; // where this call's colour table starts
#endif

vec4 unpackArgb(uint argb) {
    return vec4(uvec4(argb >> 16, argb >> 8, argb, argb >> 24) & 255u) * (1.0 / 255.0);
}

void main() {
#if ENCODING == 128
    vec2 position = vertexPosition;
    uv = vertexUv;
    color = vertexColor;
#else
    // Records are fetched rather than instanced: instances of four vertices leave most of a GPU's lanes idle.
    int quad = gl_VertexID >> 2;
    vec2 corner = vec2(((gl_VertexID + 1) >> 1) & 1, (gl_VertexID >> 1) & 1);
#if ENCODING == 32
    vec4 target = texelFetch(records, 2 * quad);
    vec4 source = texelFetch(records, 2 * quad + 1);
    color = unpackArgb(callColor);
#else
    uvec2 record = texelFetch(records, quad).xy;
    int glyph = int(record.y & 0xFFFFu);
    ivec2 signedPosition = ivec2(record.x << 16, record.x) >> 16;
    vec4 target = vec4(signedPosition, texelFetch(glyphs, 2 * glyph + 1).xy);
    vec4 source = texelFetch(glyphs, 2 * glyph);
    color = unpackArgb(texelFetch(colors, int(callColor + (record.y >> 16))).x);
#endif
    vec2 position = target.xy + corner * target.zw;
    uv = source.xy + corner * source.zw;
#endif

    uv += uvOffset;
#if LINEAR_LIGHT
    color.rgb = decode(color.rgb);
#endif
    // The rasterizer snaps corners anyway, but only some drivers then interpolate from the snapped ones.
    position = roundEven(position * 256.0) / 256.0;
    // The picture's top row is the framebuffer's first, so it reads back with no flip.
    gl_Position = vec4((position - viewport.xy) / viewport.zw * 2.0 - 1.0, 0.0, 1.0);
}
