"""A benchmark of the fact tutor on two groups of simulated children, `published` and `fitted`.

Each group was written by a model that had not seen the tutor. Both have since been used to improve it, so
neither is a blind test. Nothing here was fitted to real children.

Only the 66 products from 2 to 12 are taught. Facts don't help or interfere with each other, there is no other
practice during the course, and children don't tire or lose heart.
"""
