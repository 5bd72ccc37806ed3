<root BTCPP_format="4">
  <BehaviorTree ID="Patrol">
    <MoveTo goal="{goal}"/>
  </BehaviorTree>
</root>
