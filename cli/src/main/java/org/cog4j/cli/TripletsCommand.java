package org.cog4j.cli;

import picocli.CommandLine.Command;

@Command(
        name = "triplets",
        description = "Plan, sample, fit and score odd-one-out choices.",
        synopsisSubcommandLabel = "ACTION",
        commandListHeading = "%nActions:%n",
        footer = {"%nExample:", "  cog4j triplets score --embedding embedding.csv --trials test.txt"},
        subcommands = {
            TripletListsCommand.class,
            TripletSampleCommand.class,
            TripletFitCommand.class,
            TripletScoreCommand.class,
            TripletCeilingCommand.class
        })
final class TripletsCommand {}
