package org.cog4j.cli;

import picocli.CommandLine.Command;

@Command(
        name = "faces",
        description = "Infer a face's shape, texture, pose, light and identity.",
        synopsisSubcommandLabel = "ACTION",
        commandListHeading = "%nActions:%n",
        footer = {"%nExample:", "  cog4j faces infer face.png --out inferred"},
        subcommands = {FaceInferCommand.class, FaceIdentifyCommand.class, FaceTrainCommand.class})
final class FacesCommand {}
