package org.cog4j.spark;

import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;
import scala.collection.mutable.ArraySeq;

/** The table in which features are handed to Spark and taken back. */
final class FeatureRows {
    static final StructType SCHEMA = new StructType()
            .add("index", DataTypes.IntegerType, false)
            .add("label", DataTypes.StringType, true)
            .add("features", DataTypes.createArrayType(DataTypes.FloatType, false), false);

    private FeatureRows() {}

    static Row of(int index, @Nullable String label, float[] features) {
        // Spark may hand this very row to the next function, whose getList would fail on a bare array.
        return RowFactory.create(index, label, ArraySeq.make(features));
    }

    static Patterns collect(Dataset<Row> table) {
        List<String> present = describe(table.schema());
        if (!present.containsAll(describe(SCHEMA))) {
            throw new InvalidInputException(
                    "features need the columns " + describe(SCHEMA) + ", but the table has " + present);
        }
        List<Item> items = Jobs.collect(
                table.select("index", "label", "features").javaRDD().map(FeatureRows::item));
        return Item.join(items.toArray(Item[]::new));
    }

    /** Leaves out whether a column may be null, which Parquet does not keep. */
    private static List<String> describe(StructType schema) {
        return Arrays.stream(schema.fields()).map(FeatureRows::describe).toList();
    }

    private static String describe(StructField column) {
        return column.name() + " " + column.dataType().simpleString();
    }

    private static Item item(Row row) {
        if (row.isNullAt(0) || row.isNullAt(2)) {
            throw new InvalidInputException("the row labelled '" + row.getString(1) + "' has no index or no features");
        }
        List<@Nullable Float> features = row.getList(2);
        float[] values = new float[features.size()];
        int channel = 0;
        for (Float value : features) {
            values[channel++] = value == null ? Float.NaN : value;
        }
        return new Item(row.getInt(0), row.getString(1), values);
    }
}
