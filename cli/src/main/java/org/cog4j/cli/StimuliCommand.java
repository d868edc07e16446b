package org.cog4j.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

@Command(
        name = "stimuli",
        description = "Make stimuli, with their ground truth and trial lists.",
        synopsisSubcommandLabel = "KIND",
        commandListHeading = "%nKinds:%n",
        footer = {"%nExample:", "  cog4j stimuli towers --count 100 --participants 20 --out experiment"},
        subcommands = {TowerStimuliCommand.class, ChunkStimuliCommand.class, FaceStimuliCommand.class})
