package org.cog4j.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.cog4j.core.io.Library;
import org.cog4j.report.internal.Html;

/** What a report says, and its markup. */
record Page(Header header, List<Part> parts, List<Html> facts) {
    record Header(String title, String topic, String finding, List<String> notices) {}

    /** Rendered only when the page is, because a figure takes time. */
    record Part(boolean startsSection, Supplier<Html> content) {}

    static Html fact(String name, String text) {
        return Html.of("<dt>{}</dt><dd>{}</dd>", name, text);
    }

    /** The style sheet scales all panels alike, by the width of the widest. */
    static Html figure(Figure figure, String caption) {
        List<Figure> panels = figure.parts();
        int widest = panels.stream().mapToInt(Page::width).max().orElseThrow();
        return Html.of(
                "<figure><div class=\"scroll\"><div class=\"panels\" style=\"--widest:{};--count:{}\">\n{}\n</div></div>{}</figure>",
                widest,
                panels.size(),
                Html.join(panels.stream()
                        .map(panel -> Html.of("<div style=\"--width:{}\">{}</div>", width(panel), panel.svg()))),
                unlessEmpty("<figcaption>{}</figcaption>", caption));
    }

    private static int width(Figure figure) {
        return (int) figure.drawing().sheet().getWidth();
    }

    Html render() {
        String software = "cog4j " + Library.version() + " on Java " + System.getProperty("java.version");
        return Html.of(
                resource("page.html"),
                header.title,
                Html.of(resource("page.css")),
                unlessEmpty("<p class=\"topic\">{}</p>", header.topic),
                header.title,
                unlessEmpty("<p class=\"finding\">{}</p>", header.finding),
                Html.join(
                        header.notices.stream().map(text -> Html.of("<p class=\"notice\" role=\"note\">{}</p>", text))),
                sections(),
                Html.join(Lists.plus(facts, fact("Software", software)).stream()));
    }

    private Html sections() {
        List<List<Html>> sections = new ArrayList<>();
        for (Part part : parts) {
            if (part.startsSection || sections.isEmpty()) {
                sections.add(new ArrayList<>());
            }
            sections.get(sections.size() - 1).add(part.content.get());
        }
        return Html.join(
                sections.stream().map(section -> Html.of("<section>\n{}\n</section>", Html.join(section.stream()))));
    }

    private static Html unlessEmpty(String template, String text) {
        return text.isEmpty() ? Html.EMPTY : Html.of(template, text);
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
