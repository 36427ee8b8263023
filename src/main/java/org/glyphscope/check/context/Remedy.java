package org.glyphscope.check.context;

import org.glyphscope.engine.Engine;

/** A change to how a game draws, and what each engine calls it. */
public enum Remedy {
    /** One texel to one pixel of the screen. */
    NATIVE_SIZE,
    NEAREST_FILTER,
    LINEAR_FILTER,
    MIPMAPS,
    WHOLE_PIXELS,
    KEEP_ASPECT,
    PREMULTIPLIED_BLEND,
    STRAIGHT_BLEND,
    KERNING,
    LINEAR_TEXTURE;

    /** A sentence of advice: the clause, and then the target engine's own setting if one is named. */
    public String advise(RuleContext context, String clause) {
        return clause
                + context.conditions()
                        .target()
                        .map(engine -> "; in " + engine.title() + ", " + in(engine))
                        .orElse("") + ".";
    }

    private String in(Engine engine) {
        return switch (engine) {
            case LIBGDX -> inLibGdx();
            case GODOT -> inGodot();
            case PIXI -> inPixi();
            case PHASER -> inPhaser();
            case LOVE -> inLove();
            case RAYLIB -> inRaylib();
            case COCOS2D -> inCocos();
            case JMONKEY -> inJMonkey();
        };
    }

    private String inLibGdx() {
        return switch (this) {
            case NATIVE_SIZE -> "use font.getData().setScale(1) and a ScreenViewport";
            case NEAREST_FILTER -> "call setFilter(TextureFilter.Nearest, TextureFilter.Nearest) on the font's texture";
            case LINEAR_FILTER -> "call setFilter(TextureFilter.Linear, TextureFilter.Linear) on the font's texture";
            case MIPMAPS -> "set genMipMaps and a minFilter of MipMapLinearLinear in the BitmapFontParameter";
            case WHOLE_PIXELS -> "call font.setUseIntegerPositions(true) and keep the camera on whole pixels";
            case KEEP_ASPECT ->
                "use a FitViewport or an ExtendViewport in place of a StretchViewport, and update it in resize()";
            case PREMULTIPLIED_BLEND -> "call batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA)";
            case STRAIGHT_BLEND -> "call batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA)";
            case KERNING -> "pass whole strings to font.draw, from a file that has its kernings line";
            case LINEAR_TEXTURE -> "load the page as an ordinary RGBA8888 Texture, and convert no gamma in the shader";
        };
    }

    private String inGodot() {
        return switch (this) {
            case NATIVE_SIZE -> "set font_size to the atlas's size, and look at display/window/stretch/mode";
            case NEAREST_FILTER ->
                "set the node's texture_filter to Nearest, and display/window/stretch/scale_mode to integer";
            case LINEAR_FILTER -> "set the node's texture_filter to Linear";
            case MIPMAPS -> "set the node's texture_filter to Linear Mipmap, on a texture that has mipmaps";
            case WHOLE_PIXELS ->
                "turn on gui/common/snap_controls_to_pixels or rendering/2d/snap/snap_2d_transforms_to_pixel";
            case KEEP_ASPECT -> "set display/window/stretch/aspect to keep or expand";
            case PREMULTIPLIED_BLEND -> "give the node a CanvasItemMaterial whose blend_mode is Premultiplied Alpha";
            case STRAIGHT_BLEND -> "set the CanvasItemMaterial's blend_mode to Mix";
            case KERNING -> "draw whole strings with a Label or draw_string, and not with draw_char";
            case LINEAR_TEXTURE -> "take the source_color hint off the sampler";
        };
    }

    private String inPixi() {
        return switch (this) {
            case NATIVE_SIZE -> "set fontSize to the atlas's size, and the renderer's resolution to devicePixelRatio";
            case NEAREST_FILTER -> "set the page's source.scaleMode to 'nearest'";
            case LINEAR_FILTER -> "set the page's source.scaleMode to 'linear'";
            case MIPMAPS -> "set the page's source.autoGenerateMipmaps to true";
            case WHOLE_PIXELS -> "set roundPixels to true";
            case KEEP_ASPECT -> "give scale.x and scale.y one value, and the canvas the proportions of its CSS size";
            case PREMULTIPLIED_BLEND -> "set the texture source's alphaMode to 'premultiplied-alpha'";
            case STRAIGHT_BLEND -> "set the texture source's alphaMode to 'premultiply-alpha-on-upload'";
            case KERNING -> "draw whole strings with one BitmapText";
            case LINEAR_TEXTURE -> "give the texture source the format 'rgba8unorm', and not 'rgba8unorm-srgb'";
        };
    }

    private String inPhaser() {
        return switch (this) {
            case NATIVE_SIZE -> "leave the BitmapText's fontSize at the atlas's size, with no scale or camera zoom";
            case NEAREST_FILTER -> "set pixelArt to true in the game's config";
            case LINEAR_FILTER -> "set pixelArt to false in the game's config";
            case MIPMAPS ->
                "set mipmapFilter to 'LINEAR_MIPMAP_LINEAR' in the game's config, with a page whose sides are powers of two";
            case WHOLE_PIXELS -> "set roundPixels to true in the game's config";
            case KEEP_ASPECT -> "use the scale mode Phaser.Scale.FIT, and one value in setScale";
            case PREMULTIPLIED_BLEND ->
                "load a page with straight alpha, since every image is premultiplied as it loads";
            case STRAIGHT_BLEND -> "leave premultipliedAlpha true in the game's config";
            case KERNING -> "draw whole strings with one BitmapText";
            case LINEAR_TEXTURE -> "convert no gamma in the shader that reads the field";
        };
    }

    private String inLove() {
        return switch (this) {
            case NATIVE_SIZE -> "call love.graphics.print with no scale, after love.graphics.origin()";
            case NEAREST_FILTER -> "call font:setFilter(\"nearest\", \"nearest\")";
            case LINEAR_FILTER -> "call font:setFilter(\"linear\", \"linear\")";
            case MIPMAPS -> "a Font has no mipmaps, so draw quads from love.graphics.newImage(page, {mipmaps = true})";
            case WHOLE_PIXELS -> "pass math.floor(x) and math.floor(y) to love.graphics.print";
            case KEEP_ASPECT -> "pass one value as sx and sy to love.graphics.draw or love.graphics.scale";
            case PREMULTIPLIED_BLEND ->
                "call love.graphics.setBlendMode(\"alpha\", \"premultiplied\") before drawing the Canvas";
            case STRAIGHT_BLEND -> "call love.graphics.setBlendMode(\"alpha\", \"alphamultiply\")";
            case KERNING -> "pass whole strings to love.graphics.print, or add font:getKerning to the pen";
            case LINEAR_TEXTURE -> "load the page with love.graphics.newImage(page, {linear = true})";
        };
    }

    private String inRaylib() {
        return switch (this) {
            case NATIVE_SIZE -> "pass font.baseSize as DrawTextEx's fontSize";
            case NEAREST_FILTER -> "call SetTextureFilter(font.texture, TEXTURE_FILTER_POINT)";
            case LINEAR_FILTER -> "call SetTextureFilter(font.texture, TEXTURE_FILTER_BILINEAR)";
            case MIPMAPS ->
                "call GenTextureMipmaps(&font.texture), then SetTextureFilter with TEXTURE_FILTER_TRILINEAR";
            case WHOLE_PIXELS -> "round the position and the spacing that DrawTextEx is given";
            case KEEP_ASPECT -> "give DrawTexturePro a destination with the render texture's proportions";
            case PREMULTIPLIED_BLEND -> "draw inside BeginBlendMode(BLEND_ALPHA_PREMULTIPLY)";
            case STRAIGHT_BLEND -> "draw inside BeginBlendMode(BLEND_ALPHA)";
            case KERNING -> "DrawTextEx never kerns, so move the pen yourself between calls of DrawTextCodepoint";
            case LINEAR_TEXTURE -> "convert no gamma in the shader that reads the field";
        };
    }

    private String inCocos() {
        return switch (this) {
            case NATIVE_SIZE -> "leave the Label's scale at 1, and match the content scale factor to the screen";
            case NEAREST_FILTER -> "call getFontAtlas()->setAliasTexParameters() on the Label";
            case LINEAR_FILTER -> "call getFontAtlas()->setAntiAliasTexParameters() on the Label";
            case MIPMAPS -> "call generateMipmap() on the page's Texture2D, and give it a mipmap filter";
            case WHOLE_PIXELS -> "give the Label a whole position and an anchor point of 0, 0";
            case KEEP_ASPECT -> "use ResolutionPolicy::SHOW_ALL or NO_BORDER in place of EXACT_FIT";
            case PREMULTIPLIED_BLEND -> "call setBlendFunc(BlendFunc::ALPHA_PREMULTIPLIED)";
            case STRAIGHT_BLEND -> "call setBlendFunc(BlendFunc::ALPHA_NON_PREMULTIPLIED)";
            case KERNING -> "draw whole strings with one Label from createWithBMFont";
            case LINEAR_TEXTURE -> "convert no gamma in the shader that reads the field";
        };
    }

    private String inJMonkey() {
        return switch (this) {
            case NATIVE_SIZE -> "call text.setSize(font.getCharSet().getRenderedSize())";
            case NEAREST_FILTER -> "call setMagFilter(Texture.MagFilter.Nearest) on the page's texture";
            case LINEAR_FILTER -> "call setMagFilter(Texture.MagFilter.Bilinear) on the page's texture";
            case MIPMAPS -> "call setMinFilter(Texture.MinFilter.Trilinear) on the page's texture";
            case WHOLE_PIXELS -> "pass whole numbers to text.setLocalTranslation";
            case KEEP_ASPECT -> "pass one value to setLocalScale";
            case PREMULTIPLIED_BLEND -> "set the material's blend mode to BlendMode.PremultAlpha";
            case STRAIGHT_BLEND -> "set the material's blend mode to BlendMode.Alpha";
            case KERNING -> "draw whole strings with one BitmapText";
            case LINEAR_TEXTURE -> "call setColorSpace(ColorSpace.Linear) on the page's Image";
        };
    }
}
