<root BTCPP_format="4">
  <BehaviorTree ID="Errand">
    <SubTree ID="Deliver" volume="5"/>
  </BehaviorTree>
</root>
