package org.glyphscope.engine.real;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.glyphscope.engine.real.SceneFonts.Baked;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.image.Rect;
import org.glyphscope.words.Words;
import tools.jackson.databind.json.JsonMapper;

/**
 * One frame of a game, and the screenshot that is taken of it.
 *
 * @param kind what it is a case of; {@link #NONE} when it has no text from {@code font}
 * @param font the atlas that the screenshot is checked against
 * @param crop the part of the frame that the screenshot holds
 * @param quality a JPEG's, from 1 to 100; 0 for a PNG
 */
record Scene(
        String name,
        String kind,
        RealEngine engine,
        Baked font,
        Scenery scenery,
        List<Caption> captions,
        Rect crop,
        int quality) {
    static final String NONE = "none";
    static final String COLUMNS =
            "screenshot atlas kind rule text x y scaleX scaleY filter kerning color opacity letterSpacing snapped"
                    .replace(' ', '\t');

    /** A line that is to be found, at its place in the screenshot. */
    record Truth(Caption caption, String text, double x, double y) {}

    String screenshot() {
        return name + (quality == 0 ? ".png" : ".jpg");
    }

    List<Truth> truths() {
        return captions.stream()
                .filter(caption -> caption.font.equals(font))
                .flatMap(caption -> caption.lines(engine).stream()
                        .map(line -> new Truth(caption, line.text(), line.x() - crop.x(), line.y() - crop.y())))
                .toList();
    }

    /** Its line in the list that the engine's game is given. */
    String order(String answer, String sceneryFile) {
        List<?> orders = captions.stream().map(caption -> caption.order(engine)).toList();
        return answer
                + '\t'
                + JsonMapper.shared()
                        .writeValueAsString(Map.of(
                                "width",
                                scenery.width(),
                                "height",
                                scenery.height(),
                                "scenery",
                                sceneryFile,
                                "captions",
                                orders));
    }

    /** Under {@link #COLUMNS}: one for each line of text, or one with no text. */
    Stream<String> rows() {
        String start = String.join("\t", screenshot(), font.name(), kind);
        return kind.equals(NONE)
                ? Stream.of(start + "\t".repeat(12))
                : truths().stream().map(truth -> start + '\t' + cells(truth));
    }

    private static String cells(Truth truth) {
        Caption caption = truth.caption;
        return Stream.of(
                        caption.rule,
                        truth.text,
                        Words.number(truth.x),
                        Words.number(truth.y),
                        caption.scaleX,
                        caption.scaleY,
                        Words.id(caption.filter),
                        caption.kerned ? "True" : "False",
                        caption.color,
                        caption.opacity,
                        caption.letterSpacing,
                        caption.snapped ? "True" : "False")
                .map(String::valueOf)
                .collect(Collectors.joining("\t"));
    }

    void save(Pixels frame, Path folder) throws IOException {
        Path file = folder.resolve(screenshot());
        Pixels shot = frame.crop(crop);
        if (quality == 0) {
            Files.write(file, Png.encode(shot));
            return;
        }
        BufferedImage image = new BufferedImage(shot.width(), shot.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < shot.height(); y++) {
            for (int x = 0; x < shot.width(); x++) {
                image.setRGB(x, y, shot.argb(x, y));
            }
        }
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam compression = writer.getDefaultWriteParam();
        compression.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        compression.setCompressionQuality(quality / 100f);
        Files.deleteIfExists(file);
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), compression);
        }
    }
}
