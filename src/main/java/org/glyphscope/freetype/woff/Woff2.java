package org.glyphscope.freetype.woff;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.brotli.dec.BrotliInputStream;
import org.glyphscope.error.FontDataException;
import org.glyphscope.error.Limit;
import org.glyphscope.freetype.woff.SfntWriter.Directory;
import org.glyphscope.freetype.woff.SfntWriter.SfntTable;

/** Turns a WOFF2 file into the TrueType or OpenType font, or the collection, that it was made from. */
public final class Woff2 {
    /** The tags that a table's entry gives by number, four letters each (4.1). */
    private static final String KNOWN_TAGS = "cmapheadhheahmtxmaxpnameOS/2postcvt fpgmglyflocaprepCFF VORGEBDT"
            + "EBLCgasphdmxkernLTSHPCLTVDMXvheavmtxBASEGDEFGPOSGSUBEBSCJSTFMATH"
            + "CBDTCBLCCOLRCPALSVG sbixacntavarbdatblocbslncvarfdscfeatfmtxfvar"
            + "gvarhstyjustlcarmortmorxopbdproptrakZapfSilfGlatGlocFeatSill";

    private static final int OTHER_TAG = 63;
    private static final int INDEX_FORMAT_IN_HEAD = 50;
    private static final int GLYPH_COUNT_IN_MAXP = 4;
    private static final int METRICS_COUNT_IN_HHEA = 34;

    /** A table, which the fonts of a collection may share. */
    private static final class PackedTable {
        final SfntTable table;
        final long storedLength;
        /** Whether the table's bytes are still in WOFF2's own form. */
        boolean transformed;

        PackedTable(WoffStream directory) {
            int flags = directory.u8();
            int known = flags & OTHER_TAG;
            table = new SfntTable(
                    known == OTHER_TAG
                            ? new String(directory.bytes(4), StandardCharsets.ISO_8859_1)
                            : KNOWN_TAGS.substring(4 * known, 4 * known + 4));
            boolean outlines = table.tag.equals("glyf") || table.tag.equals("loca");
            int version = flags >> 6;
            transformed = version != (outlines ? 3 : 0);
            if (transformed && !(outlines ? version == 0 : version == 1 && table.tag.equals("hmtx"))) {
                throw new FontDataException("a table has an unknown transform");
            }
            long length = directory.base128();
            storedLength = transformed ? directory.base128() : length;
        }
    }

    private record Member(int flavor, List<PackedTable> tables) {
        Optional<PackedTable> transformed(String tag) {
            return tables.stream()
                    .filter(packed -> packed.transformed && packed.table.tag.equals(tag))
                    .findFirst();
        }

        PackedTable get(String tag) {
            return tables.stream()
                    .filter(packed -> packed.table.tag.equals(tag))
                    .findFirst()
                    .orElseThrow(() -> new FontDataException("it has no " + tag + " table"));
        }
    }

    private final String subject;
    private long unpackedBytes;

    private Woff2(String subject) {
        this.subject = subject;
    }

    /**
     * @param subject what a refusal at {@link Limit#FONT_BYTES} calls the font
     * @throws FontDataException when the file is damaged
     */
    public static byte[] unpack(ByteBuffer file, String subject) {
        return new Woff2(subject).read(new WoffStream(file));
    }

    private byte[] read(WoffStream file) {
        file.part(4); // The signature.
        int flavor = (int) file.u32();
        file.part(4); // The file's length.
        int tableCount = file.u16();
        file.part(6); // The unpacked size, which is only a hint.
        long compressedLength = file.u32();
        file.part(24); // The font's version, and where the metadata and the private data are.
        List<PackedTable> tables = new ArrayList<>();
        for (int i = 0; i < tableCount; i++) {
            tables.add(new PackedTable(file));
            admit(tables.getLast().storedLength);
        }
        boolean collection = flavor == SfntWriter.COLLECTION;
        List<Member> members = collection ? members(file, tables) : List.of(new Member(flavor, tables));
        decompress(file.bytes(compressedLength), tables);
        members.forEach(this::undoTransforms);
        return SfntWriter.write(
                members.stream()
                        .map(member -> new Directory(
                                member.flavor,
                                member.tables.stream()
                                        .map(packed -> packed.table)
                                        .toList()))
                        .toList(),
                collection);
    }

    /** The collection directory (4.2). */
    private List<Member> members(WoffStream file, List<PackedTable> tables) {
        file.part(4); // The collection's version.
        List<Member> members = new ArrayList<>();
        for (int left = file.shortCount(); left > 0; left--) {
            int count = file.shortCount();
            admit(SfntWriter.directoryBytes(count));
            Member member = new Member((int) file.u32(), new ArrayList<>());
            for (int i = 0; i < count; i++) {
                int index = file.shortCount();
                if (index >= tables.size()) {
                    throw new FontDataException("a font of the collection names a table that is not there");
                }
                member.tables.add(tables.get(index));
            }
            members.add(member);
        }
        return members;
    }

    /** No more is decompressed than the directory declares, however much the stream holds. */
    private static void decompress(byte[] compressed, List<PackedTable> tables) {
        try (InputStream in = new BrotliInputStream(new ByteArrayInputStream(compressed))) {
            for (PackedTable packed : tables) {
                packed.table.data = in.readNBytes((int) packed.storedLength);
                if (packed.table.data.length < packed.storedLength) {
                    throw new FontDataException("its compressed data ends early");
                }
            }
        } catch (IOException | IllegalStateException | IndexOutOfBoundsException _) {
            throw new FontDataException("its compressed data is not valid Brotli");
        }
    }

    private void undoTransforms(Member font) {
        font.transformed("glyf").ifPresent(glyf -> {
            GlyfTransform rebuilt = new GlyfTransform(glyf.table.data);
            restore(glyf, rebuilt.glyf());
            restore(font.get("loca"), rebuilt.loca());
        });
        if (font.transformed("loca").isPresent()) {
            throw new FontDataException("its loca table is transformed and its glyf table is not");
        }
        font.transformed("hmtx")
                .ifPresent(hmtx -> restore(
                        hmtx,
                        HmtxTransform.undo(
                                hmtx.table.data,
                                field(font.get("hhea").table.data, METRICS_COUNT_IN_HHEA),
                                HmtxTransform.leftEdges(
                                        font.get("glyf").table.data,
                                        font.get("loca").table.data,
                                        field(font.get("head").table.data, INDEX_FORMAT_IN_HEAD) != 0,
                                        field(font.get("maxp").table.data, GLYPH_COUNT_IN_MAXP)))));
    }

    private static int field(byte[] table, int offset) {
        WoffStream stream = new WoffStream(table);
        stream.part(offset);
        return stream.u16();
    }

    private void restore(PackedTable packed, byte[] data) {
        admit(data.length - packed.table.data.length);
        packed.table.data = data;
        packed.transformed = false;
    }

    private void admit(long bytes) {
        unpackedBytes += bytes;
        Limit.FONT_BYTES.check(unpackedBytes, subject);
    }
}
