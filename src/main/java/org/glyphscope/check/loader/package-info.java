/**
 * What seven engines' loaders would make of an atlas file. Each class here states where one loader is stricter than
 * ours or reads a line differently. docs/engines.md says which were confirmed against the real loader.
 */
@NullMarked
package org.glyphscope.check.loader;

import org.jspecify.annotations.NullMarked;
