package org.cog4j.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.volume.Volume;
import org.cog4j.models.autoencoder.Autoencoder;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.opple.Opple;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.morphable.FaceModel;

/** A program that makes files which claim far more than they hold, reads each, and prints its refusal and the milliseconds taken. */
final class Oversized {
    /** 3.2 GB of doubles. */
    private static final int SIDE = 20_000;

    private final Path folder;

    private Oversized(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException {
        Oversized files = new Oversized(Path.of(args[0]));
        files.arrays();
        files.images();
        files.models();
    }

    private void arrays() throws IOException {
        String shape = "{'descr': '<f8', 'fortran_order': False, 'shape': (" + SIDE + ", " + SIDE + "), }\n";
        byte[] npy = ("\223NUMPY\1\0" + (char) shape.length() + "\0" + shape).getBytes(ISO_8859_1);
        read("claim.npy", npy, Patterns::read);
        read("bomb.npz", zip(npy, npy.length + 8L * SIDE * SIDE), Patterns::read);
        read("bomb.mat", mat(), Patterns::read);
        read("bomb.h5", Specimen.read(Specimen.CORE.resolve("data/vast.h5")), Patterns::read);
        read("ids.txt", "0 1 2000000000\n".getBytes(ISO_8859_1), Triplets::read);

        byte[] nifti = Specimen.read(Specimen.CORE.resolve("volume/scaled.nii"));
        ByteBuffer.wrap(nifti)
                .putShort(42, (short) 0x0404)
                .putShort(44, (short) 0x0404)
                .putShort(46, (short) 0x0404);
        read("claim.nii", nifti, Volume::read);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(nifti);
        }
        read("bomb.nii.gz", packed.toByteArray(), Volume::read);
    }

    /** Returns an archive whose directory states the given unpacked size. */
    private static byte[] zip(byte[] content, long size) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(packed)) {
            zip.putNextEntry(new ZipEntry("patterns.npy"));
            zip.write(content);
        }
        return little(packed.toByteArray())
                .putInt(packed.toString(ISO_8859_1).lastIndexOf("PK\1\2") + 24, (int) size)
                .array();
    }

    /** Returns a compressed variable: tags and contents of the array, its flags, its shape, its name and its doubles. */
    private static byte[] mat() throws IOException {
        int bytes = 8 * 16_000 * 16_000;
        byte[] variable = new byte[56];
        little(variable)
                .asIntBuffer()
                .put(new int[] {14, bytes + 48, 6, 8, 6, 0, 5, 8, 16_000, 16_000, 0x10001, 'x', 9, bytes});
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(variable);
        }
        return little(new byte[136 + packed.size()])
                .put(("%-116s".formatted("MATLAB 5.0 MAT-file") + "\0".repeat(9) + "\1IM").getBytes(ISO_8859_1))
                .putInt(15)
                .putInt(packed.size())
                .put(packed.toByteArray())
                .array();
    }

    private void images() {
        byte[] png = Specimen.read(Specimen.CORE.resolve("image/exact/rgba.png"));
        ByteBuffer.wrap(png).putInt(16, SIDE).putInt(20, SIDE);
        read("vast.png", Damage.withPngChecksums(png), Image::read);
        byte[] jpeg = Specimen.read(Specimen.CORE.resolve("image/exact/colour444.jpg"));
        int frame = new String(jpeg, ISO_8859_1).indexOf("\377\300");
        ByteBuffer.wrap(jpeg).putShort(frame + 5, (short) SIDE).putShort(frame + 7, (short) SIDE);
        read("vast.jpg", jpeg, Image::read);
    }

    private void models() throws IOException {
        String header = "{\"w\":{\"dtype\":\"F32\",\"shape\":[20000,20000],\"data_offsets\":[0,1600000000]}}";
        read(
                "claim.safetensors",
                ((char) header.length() + "\0".repeat(7) + header).getBytes(ISO_8859_1),
                Safetensors::read);
        read(
                edited(
                        "wide-autoencoder",
                        "autoencoder/version-1.safetensors",
                        Map.of("imageSize", "256", "latents", "4096")),
                Autoencoder::read);
        read(
                edited(
                        "wide-eig",
                        "org/cog4j/models/eig/version-1.safetensors",
                        Map.of("channels", "128", "pooled", "false")),
                Eig::read);
        read(
                edited(
                        "wide-opple",
                        "org/cog4j/models/opple/version-1.safetensors",
                        Map.of("imageSize", "256", "memory", "1024")),
                Opple::read);
        for (String name : List.of("config.json", "generic_neutral_mesh.obj")) {
            try (RandomAccessFile sparse =
                    new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
                sparse.setLength(300 << 20);
            }
        }
        read(folder, VisionModel::read);
        read(folder, FaceModel::read);
    }

    private Path edited(String name, String model, Map<String, String> changes) {
        Safetensors saved = Safetensors.read(Specimen.MODELS.resolve(model));
        Map<String, String> header = new HashMap<>(saved.metadata());
        header.putAll(changes);
        Path file = folder.resolve(name + ".safetensors");
        new Safetensors(saved.arrays(), header).write(file);
        return file;
    }

    private static ByteBuffer little(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void read(String name, byte[] bytes, Consumer<Path> reader) {
        read(Specimen.write(folder.resolve(name), bytes), reader);
    }

    private static void read(Path file, Consumer<Path> reader) {
        long start = System.nanoTime();
        try {
            reader.accept(file);
            System.out.println("Accepted " + file);
        } catch (InvalidInputException e) {
            System.out.println(e.getMessage() + " [" + (System.nanoTime() - start) / 1_000_000 + " ms]");
        }
    }
}
