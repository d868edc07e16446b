package org.cog4j.cli;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an enum's constants as they are typed on a command line: {@code rho-a} or {@code rho_a} for {@code RHO_A}. */
abstract class Choices<E extends Enum<E>> implements ITypeConverter<E> {
    private final E[] choices;

    Choices(Class<E> type) {
        this.choices = type.getEnumConstants();
    }

    static String nameOf(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public E convert(String typed) {
        return Arrays.stream(choices)
                .filter(choice -> nameOf(choice).equalsIgnoreCase(typed.replace('_', '-')))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("'" + typed + "' is not one of "
                        + Arrays.stream(choices).map(Choices::nameOf).collect(Collectors.joining(", "))));
    }
}
