package org.cog4j.cli;

import picocli.CommandLine.Command;

@Command(
        name = "objects",
        description = "Infer a scene's depth, its objects and their places.",
        synopsisSubcommandLabel = "ACTION",
        commandListHeading = "%nActions:%n",
        footer = {"%nExample:", "  cog4j objects infer room.png --out inferred"},
        subcommands = {ObjectInferCommand.class, ObjectTrainCommand.class})
final class ObjectsCommand {}
