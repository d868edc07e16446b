package org.cog4j.core.scene;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which people and programs write the name of a shape, a scene or a column. */
final class Names {
    private static final Set<String> NO_SHAPE =
            Set.of("", ".", "-", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "None", "null");
    /** Full-width ASCII and spaces. Folding more would make one shape of symbols such as φ and ϕ. */
    private static final Pattern WIDE = Pattern.compile("[\\u00a0\\u3000\\uff01-\\uff5e]+");

    private static final Pattern WHOLE_NUMBER = Pattern.compile("(-?\\d++)\\.0");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

    private Names() {}

    /** Gives one spelling to both forms of é, to full-width and plain letters, and to 7 and pandas' 7.0. */
    static String canonical(String name) {
        String narrow = WIDE.matcher(name)
                .replaceAll(wide -> Matcher.quoteReplacement(Normalizer.normalize(wide.group(), Normalizer.Form.NFKC)));
        String composed = Normalizer.normalize(narrow, Normalizer.Form.NFC).strip();
        Matcher number = WHOLE_NUMBER.matcher(composed);
        return number.matches() ? number.group(1) : composed;
    }

    /** Also drops letter case and punctuation. */
    static String plain(String name) {
        return PUNCTUATION.matcher(canonical(name).toLowerCase(Locale.ROOT)).replaceAll("");
    }

    static boolean isNoShape(String name) {
        return NO_SHAPE.contains(name);
    }

    static boolean isOfParticipants(String column) {
        return plain(column).matches("(?:participant|subj(?:ect)?|sub|observer|ppt)(?:id|n[or]|number)?");
    }
}
