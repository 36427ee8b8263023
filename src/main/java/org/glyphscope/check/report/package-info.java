/** A diagnosis made ready for people and scripts: the pictures of its findings, the HTML report and the JSON. */
@NullMarked
package org.glyphscope.check.report;

import org.jspecify.annotations.NullMarked;
