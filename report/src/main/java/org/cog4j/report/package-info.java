/** Results as a person reads them: self-contained HTML, and tables for further analysis. */
@NullMarked
package org.cog4j.report;

import org.jspecify.annotations.NullMarked;
