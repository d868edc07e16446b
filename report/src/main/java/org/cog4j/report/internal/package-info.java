/** Markup, and the drawings from which both SVG and PNG are made. */
@NullMarked
package org.cog4j.report.internal;

import org.jspecify.annotations.NullMarked;
