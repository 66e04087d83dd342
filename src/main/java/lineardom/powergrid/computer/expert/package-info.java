/**
 * Power Grid's {@code hard} and {@code expert}. Start with {@link lineardom.powergrid.computer.expert.Expert}. {@code
 * PlanGenerator} lists the sensible turns, each of which leads to an {@code AfterState}. {@code Forecasts} works out
 * how the next rounds would go from there, {@code Features} turns that into numbers, and {@code Evaluator} values them
 * with the {@code ValueNetwork}. For {@code expert}, {@code Search} then tests the best plans by playouts.
 */
package lineardom.powergrid.computer.expert;
