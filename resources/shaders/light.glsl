// An sRGB colour, as it is blended.
vec3 decode(vec3 srgb) {
#if LINEAR_LIGHT
    return mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, lessThanEqual(srgb, vec3(0.04045)));
#else
    return srgb;
#endif
}
