package org.cog4j.examples;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.models.autoencoder.Autoencoder;
import org.cog4j.models.autoencoder.AutoencoderTrainer;

/**
 * Trains an autoencoder on your own images. Arguments: their folder, and a folder for the model, the latents and a
 * picture. The picture's rows are some images, their reconstructions, an interpolation and samples.
 */
public final class TrainAutoencoder {
    private static final int COLUMNS = 10;

    private TrainAutoencoder() {}

    public static void main(String[] args) {
        if (args.length != 2) {
            throw new IllegalArgumentException("give a folder of images and a folder for the results");
        }
        run(AutoencoderTrainer.adversarial(), Images.read(Path.of(args[0])), Path.of(args[1]));
    }

    static void run(AutoencoderTrainer trainer, Images images, Path out) {
        Autoencoder model = trainer.withCheckpoints(out.resolve("checkpoints"))
                .withProgress((task, done, total) -> {
                    if (done % 500 == 0) {
                        System.out.println("Step " + done + " of " + total);
                    }
                })
                .train(images);
        model.write(out.resolve("autoencoder.safetensors"));
        model.encode(images).write(out.resolve("latents.csv"));

        Images some = Images.of(Labels.positional(COLUMNS), i -> images.get(i * images.size() / COLUMNS));
        List<Images> rows = List.of(
                some,
                model.decode(model.encode(some)),
                model.interpolate(some.get(0), some.get(COLUMNS - 1), COLUMNS),
                model.sample(COLUMNS, Seed.of(1)));
        grid(rows, model.imageSize()).write(out.resolve("autoencoder.png"));
    }

    private static Image grid(List<Images> rows, int side) {
        BufferedImage sheet = new BufferedImage(COLUMNS * side, rows.size() * side, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = sheet.createGraphics();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < COLUMNS; column++) {
                Image cell = rows.get(row).get(column).resize(side, side);
                pen.drawImage(cell.toBufferedImage(), column * side, row * side, null);
            }
        }
        pen.dispose();
        return Image.of(sheet);
    }
}
