/** The programs that the launchers run after a build, so that Glyphscope starts quickly. */
@NullMarked
package org.glyphscope.cli.startup;

import org.jspecify.annotations.NullMarked;
