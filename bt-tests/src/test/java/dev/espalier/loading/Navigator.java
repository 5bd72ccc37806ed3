package dev.espalier.loading;

import dev.espalier.Output;
import dev.espalier.Status;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Port;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The leaves of Nav2's default tree, over a map whose first plans fail. */
final class Navigator {
  record Pose(double x, double y) {}

  record Route(List<Pose> poses) {}

  private static final int NO_VALID_PATH = 208;

  final List<String> log = new ArrayList<>();
  int plansThatFail;
  int stepsLeft = 3;

  @Action
  @Port("selected_progress_checker")
  String progressCheckerSelector(
      @Port("default_progress_checker") String standard, @Port("topic_name") String topic) {
    return standard;
  }

  @Action
  @Port("selected_goal_checker")
  String goalCheckerSelector(
      @Port("default_goal_checker") String standard, @Port("topic_name") String topic) {
    return standard;
  }

  @Action
  @Port("selected_path_handler")
  String pathHandlerSelector(
      @Port("default_path_handler") String standard, @Port("topic_name") String topic) {
    return standard;
  }

  @Action
  @Port("selected_controller")
  String controllerSelector(
      @Port("default_controller") String standard, @Port("topic_name") String topic) {
    return standard;
  }

  @Action
  @Port("selected_planner")
  String plannerSelector(
      @Port("default_planner") String standard, @Port("topic_name") String topic) {
    return standard;
  }

  @Condition
  boolean globalUpdatedGoal() {
    return false;
  }

  @Condition
  boolean goalUpdated() {
    return false;
  }

  @Condition
  boolean isGoalNearby(
      Optional<Route> path,
      @Port("proximity_threshold") double threshold,
      @Port("max_robot_pose_search_dist") double search) {
    return path.isPresent() && stepsLeft < 2;
  }

  @Action
  @Port("output_path")
  Route truncatePathLocal(
      @Port("input_path") Route path,
      @Port("distance_forward") double forward,
      @Port("distance_backward") double backward) {
    return path;
  }

  @Condition
  boolean validatePath(Route path) {
    return !path.poses().isEmpty();
  }

  @Action
  @Port("path")
  Optional<Route> computePathToPose(
      Pose goal,
      @Port("planner_id") String planner,
      @Port("error_code_id") Output<Integer> code,
      @Port("error_msg") Output<String> message) {
    boolean fails = plansThatFail-- > 0;
    log.add(planner + (fails ? " fails" : " plans"));
    code.set(fails ? NO_VALID_PATH : 0);
    return fails ? Optional.empty() : Optional.of(new Route(List.of(goal)));
  }

  @Condition
  boolean wouldAPlannerRecoveryHelp(@Port("error_code") Optional<Integer> code) {
    return code.orElse(0) == NO_VALID_PATH;
  }

  @Condition
  boolean wouldAControllerRecoveryHelp(@Port("error_code") Optional<Integer> code) {
    return code.orElse(0) != 0;
  }

  @Action
  void clearEntireCostmap(@Port("service_name") String service) {
    log.add("clear " + service.substring(0, service.indexOf('_')));
  }

  @Action
  Status followPath(
      Route path,
      @Port("controller_id") String controller,
      @Port("error_code_id") Output<Integer> code,
      @Port("error_msg") Output<String> message,
      @Port("tracking_feedback") Output<Double> feedback) {
    log.add("follow to " + path.poses().get(0).x());
    return --stepsLeft > 0 ? Status.RUNNING : Status.SUCCESS;
  }

  @Action
  void spin(
      @Port("spin_dist") double angle,
      @Port("error_code_id") Output<Integer> code,
      @Port("error_msg") Output<String> message) {
    log.add("spin " + angle);
  }

  @Action(name = "Wait")
  void pause(
      @Port("wait_duration") double seconds,
      @Port("error_code_id") Output<Integer> code,
      @Port("error_msg") Output<String> message) {
    log.add("wait " + seconds);
  }

  @Action
  void backUp(
      @Port("backup_dist") double distance,
      @Port("backup_speed") double speed,
      @Port("error_code_id") Output<Integer> code,
      @Port("error_msg") Output<String> message) {
    log.add("back up " + distance);
  }
}
