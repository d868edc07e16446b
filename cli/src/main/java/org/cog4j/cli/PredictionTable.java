package org.cog4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.format.CsvTable;
import org.cog4j.models.readout.Readout;

/** A readout's predictions with a row per item: its label, the likeliest class if there are classes, and the outputs. */
record PredictionTable(Patterns outputs, List<String> likeliest) {
    static PredictionTable of(Readout readout, Patterns features) {
        return new PredictionTable(
                readout.predict(features), readout.classes().isEmpty() ? List.of() : readout.classify(features));
    }

    void write(Path file) {
        List<String> header = new ArrayList<>(likeliest.isEmpty() ? List.of("label") : List.of("label", "prediction"));
        String kind = likeliest.isEmpty() ? "prediction" : "probability";
        outputs.channelNames().forEach(name -> header.add(outputs.columns() == 1 ? kind : kind + "_" + name));
        CsvTable.write(
                file,
                header,
                IntStream.range(0, outputs.rows()).mapToObj(this::row).toList());
    }

    private List<Object> row(int item) {
        List<Object> row = new ArrayList<>(List.of(outputs.labels().get(item)));
        if (!likeliest.isEmpty()) {
            row.add(likeliest.get(item));
        }
        DoubleStream.of(outputs.row(item)).forEach(row::add);
        return row;
    }
}
