/**
 * What a right program prints, which every stage of grading compares with. Start with {@link
 * lineardom.domination.grading.expected.TestCase}: it plays a move file once, and keeps each board as a fingerprint.
 */
package lineardom.domination.grading.expected;
