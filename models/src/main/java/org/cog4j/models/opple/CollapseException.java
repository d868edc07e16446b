package org.cog4j.models.opple;

/** Training has stopped, because the masks have all become one. Every slot then moves alike, and nothing more is learnt. */
public final class CollapseException extends IllegalStateException {
    private final transient Opple model;

    CollapseException(String message, Opple model) {
        super(message);
        this.model = model;
    }

    /** Returns the model as it stood, whose depth may still be of use. */
    public Opple model() {
        return model;
    }
}
