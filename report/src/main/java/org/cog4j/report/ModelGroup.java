package org.cog4j.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cog4j.metrics.rsa.ModelScore;

/** The layers of one network; or, under an empty name, the models that are no network's layers. */
record ModelGroup(String network, List<ModelScore> members) {
    /** A colon in prose or in a Windows path does not start a layer's name. */
    private static final Pattern NETWORK_AND_LAYER = Pattern.compile("(.+):[^\\s:\\\\/][^:]*");

    /** Groups models named {@code network:layer}, keeping the order of first appearance. */
    static List<ModelGroup> of(List<ModelScore> models) {
        Map<String, List<ModelScore>> groups = new LinkedHashMap<>();
        for (ModelScore model : models) {
            Matcher name = NETWORK_AND_LAYER.matcher(model.name());
            groups.computeIfAbsent(name.matches() ? name.group(1) : "", network -> new ArrayList<>())
                    .add(model);
        }
        return groups.entrySet().stream()
                .map(group -> new ModelGroup(group.getKey(), group.getValue()))
                .toList();
    }

    /** Returns a member's name without the network's. */
    String shortName(ModelScore member) {
        return network.isEmpty() ? member.name() : member.name().substring(network.length() + 1);
    }

    /** Returns this group's heading among all groups. Plain models on their own have an empty one. */
    String heading(List<ModelGroup> all) {
        return network.isEmpty() && all.size() > 1 ? "Other models" : network;
    }
}
