/**
 * The table, summary and graph of a review, for any game in which two sides' moves have values. Start with {@link
 * lineardom.review.Review}. A game analyses its own moves and hands them over as {@code ReviewRow}s.
 */
package lineardom.review;
