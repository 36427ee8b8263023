package org.glyphscope.strings.file;

import com.dd.plist.ASCIIPropertyListParser;
import com.dd.plist.NSDate;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSObject;
import com.dd.plist.NSString;
import java.text.ParseException;
import java.util.regex.Pattern;
import org.glyphscope.error.MalformedException;

/** Apple's .strings: the inside of a dictionary in an old-style property list. */
final class AppleStrings {
    private static final String ONLY_TEXT = "each value must be text in quotes";
    /** Any escape, with the ones that mean something in a group. Apple drops the backslash of the others. */
    private static final Pattern ESCAPE = Pattern.compile("(\\\\(?:[\\\\\"'bnrtuU]|[0-7]{3}))|\\\\");

    private AppleStrings() {}

    static void read(String text, Entries entries) {
        String list = "{" + ESCAPE.matcher(text).replaceAll("$1") + "\n}";
        try {
            ((NSDictionary) ASCIIPropertyListParser.parse(list)).forEach((key, value) -> entries.add(key, text(value)));
        } catch (ParseException e) {
            String before = list.substring(0, Math.clamp(e.getErrorOffset(), 1, list.length() - 2));
            throw new MalformedException((int) before.lines().count(), "each entry must read \"key\" = \"text\";");
        } catch (StackOverflowError _) { // The library sets no limit on lists inside lists.
            throw new MalformedException(0, ONLY_TEXT);
        }
    }

    /** The library takes a string that is just a timestamp for a date. */
    private static String text(NSObject value) {
        return switch (value) {
            case NSString string -> string.getContent();
            case NSDate date -> date.getDate().toInstant().toString();
            case null, default -> throw new MalformedException(0, ONLY_TEXT);
        };
    }
}
