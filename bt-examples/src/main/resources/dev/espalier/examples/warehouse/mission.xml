<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Mission">
  <include path="travel.xml"/>

  <BehaviorTree ID="Mission">
    <!-- A halted loop starts over, so the battery is watched inside it. -->
    <LoopString name="fillOrder" queue="{order}" value="{item}">
      <ReactiveSequence>
        <Fallback name="stayCharged">
          <IsAbove level="0.25"/>
          <Sequence name="recharge">
            <SubTree ID="Travel" goal="{charger}"/>
            <Charge/>
          </Sequence>
        </Fallback>
        <Sequence name="deliver">
          <Fallback>
            <IsHolding/>
            <Sequence name="pickUp">
              <FindItem item="{item}" result="{shelf}"/>
              <SubTree ID="Travel" goal="{shelf}"/>
              <Grip item="{item}"/>
            </Sequence>
          </Fallback>
          <FindFreeBay result="{bay}"/>
          <SubTree ID="Travel" goal="{bay}"/>
          <Release/>
        </Sequence>
      </ReactiveSequence>
    </LoopString>
  </BehaviorTree>
</root>
