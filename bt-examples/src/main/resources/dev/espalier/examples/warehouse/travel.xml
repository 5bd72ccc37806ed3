<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Drives straight while the way is clear; when it is not, takes a detour and tries again. -->
  <BehaviorTree ID="Travel">
    <Timeout msec="60000">
      <RecoveryNode number_of_retries="3">
        <ReactiveSequence>
          <IsClear goal="{goal}"/>
          <MoveTo goal="{goal}"/>
        </ReactiveSequence>
        <Sequence name="avoid">
          <FindDetour goal="{goal}" result="{detour}"/>
          <MoveTo goal="{detour}" speed="0.8"/>
        </Sequence>
      </RecoveryNode>
    </Timeout>
  </BehaviorTree>
</root>
