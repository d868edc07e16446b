package org.cog4j.report;

import java.awt.Color;
import org.cog4j.report.internal.TextStyle;

/** The colours and type that all figures share. */
final class Theme {
    static final Color INK = new Color(0x1b2430);
    static final Color MUTED = new Color(0x5b6675);
    static final Color RULE = new Color(0x8793a3);
    static final Color GRID = new Color(0xe6e9ed);
    static final Color BAND = translucent(RULE, 0.25);

    static final TextStyle TITLE = TextStyle.of(13, INK).bold();
    static final TextStyle LABEL = TextStyle.of(12, INK);
    static final TextStyle TICK = TextStyle.of(11, INK);
    static final TextStyle NOTE = TextStyle.of(11, MUTED);

    /** Okabe and Ito's colours for colour-blind readers, with a dark gold for their yellow, which fades on white. */
    private static final int[] PALETTE = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x333333, 0x8a7400
    };

    private Theme() {}

    static Color colour(int index) {
        return new Color(PALETTE[Math.floorMod(index, PALETTE.length)]);
    }

    static Color translucent(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
    }
}
