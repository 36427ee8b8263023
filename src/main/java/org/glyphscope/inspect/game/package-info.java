/** What the Game view, the terminal and the report tell of a screenshot: the verdict, and each line's facts and pictures. */
@NullMarked
package org.glyphscope.inspect.game;

import org.jspecify.annotations.NullMarked;
