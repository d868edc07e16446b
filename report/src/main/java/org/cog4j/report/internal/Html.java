package org.cog4j.report.internal;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Markup. Text gets in only through a template's slots, where it is escaped. */
public final class Html {
    public static final Html EMPTY = new Html("");

    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    /** Fills each {@code {}} of our own markup with a value, which is escaped unless it is markup itself. */
    public static Html of(String template, Object... values) {
        StringBuilder markup = new StringBuilder();
        int from = 0;
        for (Object value : values) {
            int slot = template.indexOf("{}", from);
            markup.append(template, from, slot);
            markup.append(value instanceof Html html ? html.markup : escape(value.toString()));
            from = slot + 2;
        }
        markup.append(template, from, template.length());
        return new Html(markup.toString());
    }

    public static Html join(Stream<Html> pieces) {
        return new Html(pieces.map(piece -> piece.markup).collect(Collectors.joining("\n")));
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    @Override
    public String toString() {
        return markup;
    }
}
