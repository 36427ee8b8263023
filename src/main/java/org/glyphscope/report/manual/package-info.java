/** The manual as HTML pages, made from the Markdown and the pictures that the jar carries. */
@NullMarked
package org.glyphscope.report.manual;

import org.jspecify.annotations.NullMarked;
