package org.cog4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Progress;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.eig.Identities;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.morphable.Face;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "identify",
        description = "Enrol people from a few pictures each, and say which of them each image is most like.",
        footer = "  cog4j faces identify new.png --person people/ada --person people/bo")
final class FaceIdentifyCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "IMAGE", description = "JPEG or PNG files.")
    List<Path> files = List.of();

    @Option(
            names = "--person",
            required = true,
            arity = "1..*",
            paramLabel = "DIR",
            description = "A folder of one person's pictures, which bears the person's name.")
    List<Path> people = List.of();

    @Mixin
    FaceWeightsOptions weights;

    @Override
    Output run(Progress progress) {
        if (people.size() < 2) {
            throw InvalidInputException.in(
                    people.get(0),
                    "is one person, but two or more are needed; if it has a folder for each, give those");
        }
        Eig eig = weights.read();
        Identities known = enrol(eig);
        List<Optional<Face>> seen =
                ImageFiles.map(files, image -> eig.infer(image).map(Portrait::face), progress);
        TextTable table = new TextTable(List.of("Image", "Most like"));
        List<Map<String, @Nullable Object>> faces = new ArrayList<>();
        for (int i = 0; i < seen.size(); i++) {
            Optional<String> person = seen.get(i).map(known::identify);
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("file", files.get(i).toString());
            fields.put("found", person.isPresent());
            fields.put("person", person.orElse(null));
            fields.put("probabilities", seen.get(i).map(known::probabilities).orElse(null));
            faces.add(fields);
            table.add(List.of(files.get(i).toString(), person.orElse("no face")));
        }
        return new Output().field("faces", faces).lines(table::toString);
    }

    private Identities enrol(Eig eig) {
        Map<String, List<Face>> enrolled = new HashMap<>();
        for (Path folder : people) {
            Images pictures = Images.read(folder);
            List<Face> faces = new ArrayList<>();
            for (int i = 0; i < pictures.size(); i++) {
                String label = pictures.labels().get(i);
                faces.add(eig.infer(pictures.get(i))
                        .orElseThrow(() -> InvalidInputException.in(folder, "no face was found in '" + label + "'"))
                        .face());
            }
            String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
            if (enrolled.put(name, faces) != null) {
                throw InvalidInputException.in(folder, "another person's folder is also named '" + name + "'");
            }
        }
        return Identities.enrol(enrolled);
    }
}
