/**
 * Power Grid's {@code hard} and {@code expert}. Start with {@link lineardom.powergrid.computer.expert.Expert}. {@code
 * PlanGenerator} lists the sensible turns, each of which leads to an {@code AfterState}. {@code Features} turns that
 * into numbers, which {@code ValueNetwork} values. For {@code expert}, {@code Search} then tests the best plans by
 * playouts.
 */
package lineardom.powergrid.computer.expert;
