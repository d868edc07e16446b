package org.cog4j.core.choice;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** An answer for each row. Bytes, since a million references are slow to store. Immutable. */
final class Answers {
    private static final Answer[] ALL = Answer.values();

    private final byte[] codes;

    private Answers(byte[] codes) {
        this.codes = codes;
    }

    @SuppressWarnings("EnumOrdinal") // The codes are never saved.
    static Answers of(int size, IntFunction<Answer> answer) {
        byte[] codes = new byte[size];
        for (int row = 0; row < size; row++) {
            codes[row] = (byte) answer.apply(row).ordinal();
        }
        return new Answers(codes);
    }

    /** Returns the answers at the places that a function gives for each row. */
    Answers select(int size, IntUnaryOperator place) {
        byte[] selected = new byte[size];
        for (int row = 0; row < size; row++) {
            selected[row] = codes[place.applyAsInt(row)];
        }
        return new Answers(selected);
    }

    int size() {
        return codes.length;
    }

    Answer get(int row) {
        return ALL[codes[row]];
    }

    int count(Answer answer) {
        int count = 0;
        for (byte code : codes) {
            count += ALL[code] == answer ? 1 : 0;
        }
        return count;
    }
}
