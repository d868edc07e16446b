package org.cog4j.cli;

import picocli.CommandLine.Command;

@Command(
        name = "study",
        description = "Run a published study from start to finish, and write a report.",
        synopsisSubcommandLabel = "STUDY",
        commandListHeading = "%nStudies:%n",
        footer = {"%nExample:", "  cog4j study towers --scale quick --out results"},
        subcommands = {
            TowerStudyCommand.class,
            DimensionStudyCommand.class,
            ChunkStudyCommand.class,
            FaceStudyCommand.class,
            ObjectStudyCommand.class
        })
final class StudyCommand {}
