<root BTCPP_format="4">
  <BehaviorTree ID="Rest">
    <Sleep msec="500"/>
  </BehaviorTree>
</root>
