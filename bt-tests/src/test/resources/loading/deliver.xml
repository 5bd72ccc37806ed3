<root BTCPP_format="4">
  <BehaviorTree ID="Deliver">
    <Sequence>
      <FindCup result="{cup}"/>
      <Say word="coming" volume="{volume}" _skipIf="volume == 0"/>
      <MoveTo goal="{cup}" speed="0.8"/>
    </Sequence>
  </BehaviorTree>
</root>
