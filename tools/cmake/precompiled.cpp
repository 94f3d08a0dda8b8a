// Instantiates the template that precompiled.hpp declares extern, if the build uses that header.
#ifdef EMBERWAVE_FORMAT_INSTANTIATION
EMBERWAVE_FORMAT_INSTANTIATION;
#endif
