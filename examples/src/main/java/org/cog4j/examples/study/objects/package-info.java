/** The study of objects: OPPLE beside its rivals, and what each of its parts adds. */
@NullMarked
package org.cog4j.examples.study.objects;

import org.jspecify.annotations.NullMarked;
