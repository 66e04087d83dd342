/**
 * Tells which of a student's games is the output of which move file. Start with {@link
 * lineardom.domination.grading.match.GameMatcher}, which takes the parsed outputs and gives {@code Matches}. Each match
 * carries its reason, and one that is in doubt says so.
 */
package lineardom.domination.grading.match;
