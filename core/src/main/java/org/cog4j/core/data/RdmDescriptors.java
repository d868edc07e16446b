package org.cog4j.core.data;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cog4j.core.io.InvalidInputException;

/**
 * What is known of an RDM and of its conditions, beside their names. An empty value stands for none.
 *
 * @param own such as the subject or the measure
 * @param conditions such as each condition's category
 */
record RdmDescriptors(Map<String, String> own, Map<String, List<String>> conditions) {
    static final RdmDescriptors NONE = new RdmDescriptors(Map.of(), Map.of());
    static final String NAME = "name";

    RdmDescriptors {
        if (own.containsKey(NAME)) {
            throw new InvalidInputException("'" + NAME + "' is the RDM's name, not a descriptor; use withName");
        }
        own = new LinkedHashMap<>(own);
        own.values().removeIf(String::isEmpty);
        own = Collections.unmodifiableMap(own);
        conditions = Collections.unmodifiableMap(conditions);
    }

    RdmDescriptors with(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(own);
        more.put(name, value);
        return new RdmDescriptors(more, conditions);
    }

    RdmDescriptors withConditions(Map<String, List<String>> others) {
        return new RdmDescriptors(own, others);
    }

    /** Keeps what all RDMs say of themselves alike, and what any says of the conditions without contradiction. */
    static RdmDescriptors sharedBy(List<Rdm> rdms) {
        Map<String, String> own = new LinkedHashMap<>(rdms.get(0).descriptors());
        Map<String, List<String>> conditions = new LinkedHashMap<>();
        Set<String> contradicted = new HashSet<>();
        for (Rdm rdm : rdms) {
            own.entrySet().retainAll(rdm.descriptors().entrySet());
            rdm.conditionDescriptors().forEach((name, values) -> {
                if (!conditions.computeIfAbsent(name, key -> values).equals(values)) {
                    contradicted.add(name);
                }
            });
        }
        conditions.keySet().removeAll(contradicted);
        return new RdmDescriptors(own, conditions);
    }
}
