<root BTCPP_format="4">
  <include path="../rest.xml"/>
  <BehaviorTree ID="Patrol">
    <SubTree ID="Rest"/>
  </BehaviorTree>
</root>
