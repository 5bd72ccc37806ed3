package android.content;

/** Stands in for Android's class, which the SDK's hardware map names. */
public class Context {}
