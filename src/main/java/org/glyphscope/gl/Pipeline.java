package org.glyphscope.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.HashMap;
import java.util.Map;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.Texture;
import org.glyphscope.draw.batch.DrawList;
import org.glyphscope.draw.batch.Encoding;
import org.glyphscope.draw.batch.Material;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.system.Natives;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/** A context with all that lives in it, and the issuing of a scene's draw calls. */
final class Pipeline implements AutoCloseable {
    /** A larger picture is drawn in tiles. */
    private static final int LARGEST_TILE = 8192;

    private final Context context;
    private final RenderTarget target = new RenderTarget();
    private final QuadBuffers buffers = new QuadBuffers();
    private final Map<Program.Variant, Program> programs = new HashMap<>();
    private final Map<Integer, PageTexture> pages = new HashMap<>();
    private final int tileSide = Math.min(LARGEST_TILE, glGetInteger(GL_MAX_TEXTURE_SIZE));

    private Pipeline(Context context) {
        this.context = context;
        Natives.opened();
        glEnable(GL_BLEND);
        glDisable(GL_DITHER);
    }

    static Pipeline open() {
        Context context = null;
        try {
            context = Context.open();
            if (!GL.createCapabilities().OpenGL33) {
                throw new GlUnavailableException(Context.TOO_OLD);
            }
            return new Pipeline(context);
        } catch (LinkageError | IllegalStateException | GlUnavailableException e) {
            if (context != null) {
                context.close();
            }
            throw e instanceof GlUnavailableException known
                    ? known
                    : new GlUnavailableException(
                            "the system's OpenGL library could not be loaded (on Debian, install libegl1 and libgl1)",
                            e);
        }
    }

    String renderer() {
        return String.valueOf(glGetString(GL_RENDERER));
    }

    /** Draws a scene and waits for it; with a {@code picture} to fill, also reads it back. */
    Uploads draw(Scene scene, @Nullable Pixels picture) {
        dropPagesBeyond(scene.frame().sheet().atlas().pages().size());
        Uploads uploads = Uploads.NONE;
        for (int y = 0; y < scene.height(); y += tileSide) {
            for (int x = 0; x < scene.width(); x += tileSide) {
                Rect tile = new Rect(x, y, tileSide, tileSide).intersection(scene.bounds());
                target.begin(tile, scene);
                int remaining = scene.quadLimit();
                for (DrawList list : scene.frame().lists()) {
                    if (remaining > 0 && list.quadCount() > 0) {
                        uploads = uploads.plus(draw(list, remaining, scene, tile));
                        remaining -= list.quadCount();
                    }
                }
                if (picture != null) {
                    target.read(tile, picture);
                }
            }
        }
        glFinish();
        refuseOnError();
        return uploads;
    }

    private Uploads draw(DrawList list, int quadLimit, Scene scene, Rect tile) {
        SpriteSheet sheet = scene.frame().sheet();
        Uploads loaded = buffers.load(list, sheet);
        long texels = 0;
        Material bound = null;
        Program program = null;
        for (int call = 0; call < list.callCount() && list.firstQuad(call) < quadLimit; call++) {
            Material material = list.material(call);
            if (program == null || !material.equals(bound)) {
                Texture page = sheet.texture(material.page(), scene.state());
                texels += pages.computeIfAbsent(material.page(), _ -> new PageTexture())
                        .bind(page, scene.state());
                program = programs.computeIfAbsent(variant(list.encoding(), material, scene), Program::new);
                program.use(tile, material, page, scene.state());
                setBlend(material.kind(), scene.state());
                bound = material;
            }
            program.setCallColor(list.color(call));
            buffers.draw(list.firstQuad(call), Math.min(list.endQuad(call), quadLimit) - list.firstQuad(call));
        }
        return loaded.plus(new Uploads(0, 0, texels));
    }

    private static Program.Variant variant(Encoding encoding, Material material, Scene scene) {
        DrawState state = scene.state();
        return new Program.Variant(
                encoding,
                material.kind(),
                Program.Texels.of(scene.frame().sheet(), material, state.blend()),
                state.blend(),
                state.alpha(),
                state.blendSpace(),
                state.filter(),
                state.field().edge() > 0);
    }

    /** Subpixel text has a coverage for each channel, which the shader's second output carries. */
    private static void setBlend(PixelKind kind, DrawState state) {
        boolean dual = kind == PixelKind.LCD;
        int cover = dual ? GL_SRC1_COLOR : GL_SRC_ALPHA;
        glBlendFuncSeparate(
                state.alpha().inBlend(state.blend()) ? cover : GL_ONE,
                dual ? GL_ONE_MINUS_SRC1_COLOR : GL_ONE_MINUS_SRC_ALPHA,
                GL_ONE,
                GL_ONE_MINUS_SRC_ALPHA);
    }

    private void refuseOnError() {
        int error = glGetError();
        if (error != GL_NO_ERROR) {
            // An upload may have failed, so nothing that the textures remember can be trusted.
            dropPagesBeyond(0);
            throw new GlUnavailableException(
                    error == GL_OUT_OF_MEMORY
                            ? GlUnavailableException.OUT_OF_MEMORY
                            : "the graphics driver reported error 0x" + Integer.toHexString(error));
        }
    }

    private void dropPagesBeyond(int count) {
        pages.entrySet().removeIf(page -> {
            boolean unused = page.getKey() < 0 || page.getKey() >= count;
            if (unused) {
                page.getValue().close();
            }
            return unused;
        });
    }

    @Override
    public void close() {
        dropPagesBeyond(0);
        programs.values().forEach(Program::close);
        buffers.close();
        target.close();
        GL.setCapabilities(null);
        context.close();
        Natives.closed();
    }
}
