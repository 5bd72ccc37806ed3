package android.app;

import android.content.Context;

/** Stands in for Android's class, which the SDK's log names. */
public class Application extends Context {}
