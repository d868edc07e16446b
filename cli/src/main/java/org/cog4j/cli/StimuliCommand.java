package org.cog4j.cli;

import picocli.CommandLine.Command;

@Command(
        name = "stimuli",
        description = "Make stimuli, with their ground truth and trial lists.",
        synopsisSubcommandLabel = "KIND",
        commandListHeading = "%nKinds:%n",
        footer = {"%nExample:", "  cog4j stimuli towers --count 100 --participants 20 --out experiment"},
        subcommands = {
            TowerStimuliCommand.class,
            ChunkStimuliCommand.class,
            FaceStimuliCommand.class,
            RoomStimuliCommand.class
        })
final class StimuliCommand {}
